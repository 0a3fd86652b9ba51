// The scorer for phones. No page knows a game's rules: Python works out every score.
import { options, render } from "preact";
import "./scorer.css";
import { ResultPage } from "../feedback/ResultPage";
import { language, loadWords } from "./core/language";
import { keepInTouch } from "./core/news";
import { followAddress, route } from "./core/route";
import { readRefusals } from "./core/said";
import { GamePage } from "./game/GamePage";
import { type Host, setHost } from "./host";
import { DiscardPage } from "./pages/DiscardPage";
import { DraftPage } from "./pages/DraftPage";
import { HistoryPage } from "./pages/HistoryPage";
import { HomePage } from "./pages/HomePage";
import { NewGamePage } from "./pages/NewGamePage";
import { RematchPage } from "./pages/RematchPage";
import { SavePage } from "./pages/SavePage";

const RETRY = 2000;

function Page() {
  const { path, query } = route.value;
  const [page, id = "", part] = path;
  if (page === "new") return <NewGamePage query={query} />;
  if (page === "result") return <ResultPage code={id} />;
  if (page === "history") return <HistoryPage query={query} />;
  if (page === "rematch") return <RematchPage number={Number(id)} begun={part ?? ""} />;
  if (page !== "games") return <HomePage />;
  if (part === "save") return <SavePage gameKey={id} query={query} />;
  if (part === "draft") return <DraftPage gameKey={id} />;
  if (part === "discard") return <DiscardPage gameKey={id} />;
  return <GamePage gameKey={id} query={query} />;
}

function App() {
  return <Page key={`${language.value} ${route.value.path.join("/")}`} />;
}

export async function runScorer(host: Host): Promise<void> {
  // Preact would run effects after the next frame, and a tap can come before that.
  options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);
  setHost(host);
  const root = document.getElementById("scorer") as HTMLElement;
  const given = new URLSearchParams(location.search);
  try {
    await loadWords(given.get("lang"));
  } catch (error) {
    root.textContent = (error as Error).message;
    setTimeout(runScorer, RETRY, host);
    return;
  }
  if (given.has("lang")) {
    given.delete("lang"); // it is remembered now, and must not overrule a later choice
    history.replaceState(null, "", `?${given}${location.hash}`);
  }
  root.textContent = "";
  followAddress();
  readRefusals();
  render(<App />, root);
  keepInTouch();
}
