// Files in and out.

/** One byte past the limit of an input is enough for the game to refuse it. */
const MOST_BYTES = (64 << 20) + 1;

/** @type {(name: string, bytes: Uint8Array) => void} */
let takeFile = () => {};

/**
 * @param {File | undefined} file
 * @returns {Promise<void>}
 */
async function deliver(file) {
  if (file) {
    takeFile(file.name, new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  }
}

/**
 * @param {typeof takeFile} fileTaker
 * @returns {void}
 */
export function onFile(fileTaker) {
  takeFile = fileTaker;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    deliver(event.dataTransfer?.files[0]);
  });
}

/** @returns {void} */
export function chooseFile() {
  // An iPhone may forget one that is not in the page.
  const input = /** @type {HTMLInputElement} */ (document.getElementById("file"));
  // Or the same file could not be chosen twice.
  input.value = "";
  input.onchange = () => deliver(input.files?.[0]);
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 * @returns {void}
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes.slice()]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
