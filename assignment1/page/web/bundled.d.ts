// What scripts/page.sh puts into the bundle.

declare const HAS_CAUSES: boolean;

/** In base64. */
declare module "*.gz" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "*.cpp" {
  const text: string;
  export default text;
}
declare module "*.hpp" {
  const text: string;
  export default text;
}

declare module "engine.cjs" {
  /** Each function of wasm/bindings.cpp returns JSON. */
  export default function start(options: {
    wasmBinary: ArrayBuffer;
  }): Promise<Record<string, (...values: unknown[]) => string>>;
}
