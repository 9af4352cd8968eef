// What tools/bundle.js supplies.

declare module "built:game" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function play(): void;
}

declare module "built:work" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function work(request: string, fonts: Uint8Array[]): Promise<void> | undefined;
}

declare module "built:facts" {
  /** The length of game.bin, which a server that compresses would misstate. */
  export const gameBytes: number;
  /** The fonts and the languages' runtimes: each file of each, as its parts. */
  export const packages: Record<string, Record<string, { path: string; size: number }[]>>;
  /** The files of src/sandbox, by name. */
  export const sandboxTexts: Record<string, string>;
}
