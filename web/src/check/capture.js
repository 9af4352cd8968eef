// The start and the end of what a program writes, however much that is.

export class Capture {
  /** Of all that was written. */
  size = 0;
  #head;
  /** A ring, which the bytes after the head go round. */
  #tail;

  /** @param {number} keptBytes At each end. */
  constructor(keptBytes) {
    this.#head = new Uint8Array(keptBytes);
    this.#tail = new Uint8Array(keptBytes);
  }

  /** @param {Uint8Array} bytes */
  add(bytes) {
    const kept = this.#head.length;
    let rest = bytes;
    while (rest.length > 0) {
      const end = this.size < kept ? this.#head : this.#tail;
      const piece = rest.subarray(0, kept - (this.size % kept));
      end.set(piece, this.size % kept);
      this.size += piece.length;
      rest = rest.subarray(piece.length);
    }
  }

  /** @returns {string} */
  text() {
    const kept = this.#head.length;
    const newest = this.#tail.subarray(0, this.size % kept);
    const pieces = [this.#head.subarray(0, this.size)];
    if (this.size > 2 * kept) {
      // Or else two numbers could run together.
      pieces.push(new TextEncoder().encode("\n"));
    }
    if (this.size >= 2 * kept) {
      pieces.push(this.#tail.subarray(newest.length));
    }
    if (this.size > kept) {
      pieces.push(newest);
    }
    const decoder = new TextDecoder();
    return pieces.map((piece) => decoder.decode(piece, { stream: true })).join("") + decoder.decode();
  }
}
