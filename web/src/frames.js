// The frames that checked programs run in. A worker cannot make one, so it asks the page.
//
// A frame has no origin, so nothing in it can reach what the game has stored. Its policy forbids the
// network, and its worker inherits that, which a static host has no other way to arrange.

/** @typedef {{frame: number, port?: MessagePort}} Order With a port it opens, and without it closes. */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

/** Each script that comes through the port replaces the frame's worker. With none, it answers that it is alive. */
const DOCUMENT = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  let worker;
  onmessage = ({ source, ports: [orders] }) => {
    if (source !== parent) return;
    orders.onmessage = ({ data: script, ports }) => {
      if (!script) return orders.postMessage(null);
      worker?.terminate();
      worker = new Worker("data:text/javascript," + encodeURIComponent(script), { type: "module" });
      worker.postMessage(null, ports);
    };
  };
</script>`;

/** @returns {{obey: (order: Order) => void, closeAll: () => void}} The frames of one worker. */
export function makeFrames() {
  /** @type {Map<number, HTMLIFrameElement>} */
  const frames = new Map();
  return {
    obey({ frame: number, port }) {
      if (!port) {
        frames.get(number)?.remove();
        frames.delete(number);
        return;
      }
      const frame = document.createElement("iframe");
      // Not hidden, or a browser may take its work for background work, and starve it.
      frame.style.cssText = "position: fixed; top: 0; left: 0; width: 1px; height: 1px; border: 0";
      frame.inert = true;
      frame.sandbox.add("allow-scripts");
      frame.srcdoc = DOCUMENT;
      frame.addEventListener("load", () => frame.contentWindow?.postMessage(null, "*", [port]), { once: true });
      frames.set(number, frame);
      document.body.append(frame);
    },
    closeAll() {
      frames.forEach((frame) => frame.remove());
      frames.clear();
    },
  };
}
