import { Failure } from "./types.ts";

/** The URL of one of the site's assets, which share a folder with this script. */
export function assetURL(name: string): string {
  return new URL(name, import.meta.url).href;
}

/** Downloads an asset, whatever MIME type the server gives it. */
export async function fetchAsset(name: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(assetURL(name));
    if (!response.ok) throw new Error(response.statusText);
    return new Uint8Array(await response.arrayBuffer());
  } catch {
    throw new Failure("unreachable", name);
  }
}

/** Loads each key once, unless that fails: then the next call tries again. */
export function once<T>(load: (key: string) => Promise<T>): (key: string) => Promise<T> {
  const started = new Map<string, Promise<T>>();
  return (key) => {
    let loading = started.get(key);
    if (!loading) {
      loading = load(key);
      started.set(key, loading);
      loading.catch(() => started.delete(key));
    }
    return loading;
  };
}
