// A sandbox from the outside: a worker in a frame, running ../sandbox/main.js and one runner.
// Nothing that it says is trusted, and its time is kept here.

/**
 * What a sandbox is started with, because it can fetch nothing.
 * @typedef {object} Kit
 * @property {string} main
 * @property {string} runner
 * @property {Record<string, string>} texts Other files of ours.
 * @property {Record<string, ArrayBuffer>} files The runtime's.
 * @property {unknown} [snapshot] What the runner's first start gave, to make later ones quicker.
 */

/** @typedef {(stream: 1 | 2, bytes: Uint8Array) => void} OnOutput */

const TICK_MILLISECONDS = 25;
/** A tick that comes later than this shows that the machine was asleep or swamped. */
const LONGEST_TICK_MILLISECONDS = 100;
/** A frame that is silent for this long has crashed. */
const CRASHED_MILLISECONDS = 10_000;
/** For all but a program's own run. */
const PATIENCE_MILLISECONDS = 180_000;

/** The sandbox was ended before it answered. */
export class Ended extends Error {}

/** Its frame is gone, as it is in Chromium when a program fills the heap. */
export class Crashed extends Ended {}

let lastFrame = 0;

export class Sandbox {
  /** How long the last call took. */
  milliseconds = 0;
  #kit;
  /** @type {{number: number, orders: MessagePort} | undefined} */
  #frame;
  /** @type {MessagePort | undefined} */
  #worker;
  /** @type {((why: Error) => void) | undefined} */
  #failTheCall;

  /** @param {Kit} kit */
  constructor(kit) {
    this.#kit = kit;
  }

  /**
   * Calls one of the runner's functions, first starting a worker if there is none.
   * @param {"compile" | "reset"} name
   * @param {unknown[]} args
   * @returns {Promise<unknown>}
   */
  async call(name, ...args) {
    if (!this.#worker) {
      this.#startWorker();
      const snapshot = await this.#ask("start", [this.#kit], PATIENCE_MILLISECONDS);
      this.#kit.snapshot ??= snapshot;
    }
    return this.#ask(name, args, PATIENCE_MILLISECONDS);
  }

  /**
   * Runs the program that `reset` has set up.
   * @param {number} allowance
   * @param {OnOutput} onOutput
   * @returns {Promise<unknown>}
   */
  run(allowance, onOutput) {
    return this.#ask("run", [], allowance, onOutput);
  }

  /** The next call gets a new worker. */
  retireWorker() {
    this.#worker?.close();
    this.#worker = undefined;
  }

  /**
   * The next call gets a new frame too, in case this one has crashed.
   * @param {Ended} [why]
   */
  end(why = new Ended("its sandbox did not answer")) {
    this.#failTheCall?.(why);
    this.retireWorker();
    if (this.#frame) {
      this.#frame.orders.close();
      postMessage({ frame: this.#frame.number });
      this.#frame = undefined;
    }
  }

  #startWorker() {
    if (!this.#frame) {
      const { port1, port2 } = new MessageChannel();
      lastFrame += 1;
      this.#frame = { number: lastFrame, orders: port1 };
      postMessage({ frame: lastFrame, port: port2 }, { transfer: [port2] });
    }
    const { port1, port2 } = new MessageChannel();
    this.#frame.orders.postMessage(this.#kit.main, [port2]);
    this.#worker = port1;
  }

  /**
   * @param {string} name
   * @param {unknown[]} args
   * @param {number} allowance
   * @param {OnOutput} [onOutput]
   * @returns {Promise<unknown>}
   */
  async #ask(name, args, allowance, onOutput) {
    const worker = /** @type {MessagePort} */ (this.#worker);
    let lastTick = performance.now();
    this.milliseconds = 0;
    const tick = () => {
      const now = performance.now();
      this.milliseconds += Math.min(now - lastTick, LONGEST_TICK_MILLISECONDS);
      lastTick = now;
    };
    // A busy worker leaves its frame free to answer, so that tells an endless program from a dead one.
    const orders = /** @type {MessagePort} */ (this.#frame?.orders);
    /** @type {number | undefined} */
    let askedAt;
    orders.onmessage = () => {
      askedAt = undefined;
      if (this.milliseconds > allowance) {
        this.end();
      }
    };
    const clock = setInterval(() => {
      tick();
      if (askedAt === undefined) {
        askedAt = this.milliseconds;
        orders.postMessage(null);
      } else if (this.milliseconds - askedAt > (name === "run" ? CRASHED_MILLISECONDS : allowance)) {
        this.end(new Crashed("its sandbox has crashed"));
      }
    }, TICK_MILLISECONDS);
    try {
      return await new Promise((resolve, reject) => {
        this.#failTheCall = reject;
        worker.onmessage = ({ data }) => {
          if (data?.bytes instanceof Uint8Array) {
            onOutput?.(data.stream === 1 ? 1 : 2, data.bytes);
          } else if (typeof data?.error === "string") {
            reject(new Error(data.error));
            this.end();
          } else {
            resolve(data?.reply);
          }
        };
        worker.postMessage({ name, args });
      });
    } finally {
      tick();
      clearInterval(clock);
      worker.onmessage = orders.onmessage = null;
      this.#failTheCall = undefined;
    }
  }
}
