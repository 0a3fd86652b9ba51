// Send a file to the server, which holds it until an edit stores it in the game.

import { Refusal, request } from "./api";
import { gameAddress } from "./game";
import { tr } from "./messages";
import { notify } from "./notices";

let mostBytes = Number.POSITIVE_INFINITY;

export function setUploadLimit(bytes: number): void {
  mostBytes = bytes;
}

/** Give the token to an edit. If there is none, the user has been told why. It never rejects. */
export async function upload(file: File): Promise<string | null> {
  const name = file.name;
  // The server hangs up on a much larger file, and that would look as if it had stopped.
  if (file.size > mostBytes) {
    const most = mostBytes / 2 ** 20;
    notify(tr("{name} is too large. A file can have up to {most} MB.", { name, most }), "error");
    return null;
  }
  const form = new FormData();
  form.set("file", file);
  try {
    return (await request<{ token: string }>(gameAddress("/uploads"), form)).token;
  } catch (error) {
    const unsent = tr("{name} didn't arrive. Add it again.", { name });
    notify(error instanceof Refusal ? error.message : unsent, "error");
    return null;
  }
}
