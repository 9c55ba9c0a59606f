// Runs the C++ away from the page's own thread. Its first message is the gzipped WebAssembly.
import start from "engine.cjs";

onmessage = async ({ data }: MessageEvent<Blob>) => {
  try {
    const unzipped = data.stream().pipeThrough(new DecompressionStream("gzip"));
    const engine = await start({ wasmBinary: await new Response(unzipped).arrayBuffer() });
    onmessage = ({ data: [name, ...values] }: MessageEvent<[string, ...unknown[]]>) =>
      postMessage(JSON.parse(engine[name]!(...values)));
    postMessage("ready");
  } catch (error) {
    // The page hears of an error, but not of a rejected promise.
    reportError(error);
  }
};
