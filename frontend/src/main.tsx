import { options, render } from "preact";
import "./ui/ui.css";
import { address, request } from "./core/api";
import { resumeEdits } from "./core/edits";
import { followGame } from "./core/game";
import { type Catalogue, setCatalogue } from "./core/messages";
import { go } from "./core/route";
import type { Named } from "./core/types";
import { setUploadLimit } from "./core/uploads";
import { isViewer, showOnly } from "./core/viewer";
import { Shell } from "./shell/Shell";
import { restoreScheme } from "./shell/scheme";

interface Session {
  /** The game that pnp was started with. */
  game: string | null;
  languages: Named[];
  uploadBytes: number;
  catalogue: Catalogue;
}

// Preact would run effects and their clean-ups after the next frame. A key or a click can come
// before that, and meet a box with no listener yet, or a timer that should have gone.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

restoreScheme();
const lang = document.documentElement.lang;
const session = await request<Session>(address("/session", { lang }));
setCatalogue(session.catalogue);
setUploadLimit(session.uploadBytes);
if (isViewer) showOnly(session.game);
else if (session.game && !location.hash) go(`#/${session.game}/`);
followGame();
if (!isViewer) await resumeEdits();
render(<Shell languages={session.languages} />, document.getElementById("editor") as HTMLElement);
