// The modules that `scripts/web` generates beside these scripts.

declare module "*/game.js" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

declare module "*/solver.js" {
  export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function answer(question: string): string;
  export function decodeOgg(file: Uint8Array): [number, ...Float32Array[]];
}

declare module "*/sizes.js" {
  /** The bytes of each file that must arrive before the game starts. */
  const sizes: Record<string, number>;
  export default sizes;
  /** Likewise for the files of each language but English, by its tag. */
  export const languages: Record<string, Record<string, number>>;
}
