/** Compiling while it downloads needs a content type that not every static host sends. */
export async function compile(address: string): Promise<WebAssembly.Module> {
  const { ok, status, body } = await fetch(address);
  if (!ok) throw new Error(`HTTP ${status}`);
  return WebAssembly.compileStreaming(
    new Response(body, { headers: { 'content-type': 'application/wasm' } }),
  );
}
