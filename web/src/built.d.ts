// What scripts/build-web puts beside the page.

declare module "*/baby-shark.js" {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function play(): void;
  export function work(request: string, hangulFont?: Uint8Array): Promise<void> | undefined;
}
