// What the page tells the game unasked. `Delivery` in src/platform/mod.rs lists the kinds.

/** @type {(json: string) => void} */
let take = () => {};

/**
 * @param {typeof take} taker
 * @returns {void}
 */
export function deliverTo(taker) {
  take = taker;
}

/**
 * @param {string | object} delivery
 * @returns {void}
 */
export function deliver(delivery) {
  take(JSON.stringify(delivery));
}
