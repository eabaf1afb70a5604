// A scene in an address: `#FIGURE=` and its JSON in URL-safe base 64.
// Readers keep links, so this format, the figures' names and their scenes' fields are for good.

const MAX_LENGTH = 16_000;

/** `undefined` if the scene is too large. */
export function linkTo(figure: string, scene: unknown): string | undefined {
  const bytes = new TextEncoder().encode(JSON.stringify(scene));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return code.length > MAX_LENGTH ? undefined : new URL(`#${figure}=${code}`, location.href).href;
}

/** What the page's address holds for this figure, if anything. */
export function linked(figure: string): { json: string } | { refusal: string } | undefined {
  const prefix = `#${figure}=`;
  if (!location.hash.startsWith(prefix)) return undefined;
  const code = location.hash.slice(prefix.length);
  if (code.length > MAX_LENGTH) return { refusal: "the link is too long" };
  try {
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    return {
      json: new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))),
    };
  } catch {
    return { refusal: "the link is damaged" };
  }
}
