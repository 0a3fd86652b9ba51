// The ways out of a browser. A frame may forbid any of them, and says so only when it is tried.
import { type Bitmap2D, correction, generate } from "lean-qr";

export type Shared = "shared" | "cancelled" | "forbidden";

/** The code comes after the #, which a browser sends to no host. */
export function linkTo(code: string): string {
  return `${location.href.split(/[?#]/)[0]}#/result/${code}`;
}

/** Plain text, since phones refuse to share most other kinds of file. */
export function fileOf(name: string, about: string, link: string): File {
  return new File([`${about}\n\n${link}\n`], `${name}.txt`, { type: "text/plain" });
}

export function canShare(data: ShareData): boolean {
  if (!navigator.share) return false;
  return navigator.canShare ? navigator.canShare(data) : !data.files;
}

export async function share(data: ShareData): Promise<Shared> {
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    const isCancelled = ["AbortError", "InvalidStateError"].includes((error as Error).name);
    return isCancelled ? "cancelled" : "forbidden";
  }
}

/** Return whether it worked. If not, the text is left selected, to be copied by hand. */
export async function copy(field: HTMLTextAreaElement): Promise<boolean> {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  // The older way works in frames and without HTTPS, but only before anything is awaited.
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
}

/** A camera can't read a denser code off a phone's screen. */
const DENSEST_VERSION = 32;
const PIXELS_PER_MODULE = 6;

/** Return null if the link is too long. */
export function qrCode(link: string): Bitmap2D | null {
  try {
    return generate(link, { minCorrectionLevel: correction.L, maxVersion: DENSEST_VERSION });
  } catch {
    return null;
  }
}

export function pictureFile(name: string, code: Bitmap2D): File {
  const png = code.toDataURL({ on: [0, 0, 0], off: [255, 255, 255], scale: PIXELS_PER_MODULE });
  const bytes = Uint8Array.from(atob(png.split(",")[1] ?? ""), (char) => char.charCodeAt(0));
  return new File([bytes], `${name}.png`, { type: "image/png" });
}
