// A rules file as one word of a link. It is compressed, and the checksum that comes with that tells a link cut short.

/** The largest sheet takes about a quarter of this. */
const MOST_LETTERS = 8000;
const MOST_BYTES = 50_000;

export class BadPacking extends Error {
  constructor(readonly why: "long" | "broken") {
    super(why);
  }
}

async function through(bytes: BlobPart, stream: GenericTransformStream): Promise<Uint8Array> {
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());
}

export async function pack(toml: string): Promise<string> {
  const bytes = await through(toml, new CompressionStream("deflate"));
  return btoa(String.fromCharCode(...bytes))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

export async function unpack(word: string): Promise<string> {
  if (word.length > MOST_LETTERS) throw new BadPacking("long");
  let bytes: Uint8Array;
  try {
    const packed = atob(word.replaceAll("-", "+").replaceAll("_", "/"));
    bytes = await through(
      Uint8Array.from(packed, (letter) => letter.charCodeAt(0)),
      new DecompressionStream("deflate"),
    );
  } catch {
    throw new BadPacking("broken");
  }
  if (bytes.length > MOST_BYTES) throw new BadPacking("long");
  return new TextDecoder().decode(bytes);
}
