import { Refusal, request } from "../../core/api";
import { gameAddress } from "../../core/game";
import { tr } from "../../core/messages";
import { notify } from "../../core/notices";

/** Ask for something that is no edit of the game. If it fails, tell the user and give null. */
export async function post<T>(path: string, body: object = {}): Promise<T | null> {
  try {
    return await request<T>(gameAddress(path), body);
  } catch (error) {
    const stopped = tr("pnp has stopped. Start it again to go on.");
    notify(error instanceof Refusal ? error.message : stopped, "error");
    return null;
  }
}
