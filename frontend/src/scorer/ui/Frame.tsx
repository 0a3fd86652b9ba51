// What surrounds a page: the bar above it, and the messages and buttons below.
import { ChevronLeft, Languages } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { tr, trIn } from "../../core/messages";
import { act } from "../core/calls";
import { language, languages, loadWords } from "../core/language";
import { news } from "../core/news";
import { route } from "../core/route";
import { clearRefusals, refusals, said } from "../core/said";
import { storage } from "../core/storage";
import { Button } from "./parts";

interface Props {
  title: string;
  /** Where its arrow leads. Without one, the page has the links to the first page and the history. */
  back?: string;
  buttons?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

export function Frame({ title, back, buttons, wide, children }: Props) {
  useTitle(title);
  const page = route.value.path[0];
  return (
    <div class="app">
      <header class="top">
        {back ? (
          <a class="button icon" href={back} aria-label={trIn("go back", "Back")}>
            <ChevronLeft />
          </a>
        ) : (
          <nav class="pages" aria-label={tr("Pages")}>
            <a href="#/" aria-current={page ? undefined : "page"}>
              {trIn("the page for scoring a game", "Score")}
            </a>
            <a href="#/history" aria-current={page === "history" ? "page" : undefined}>
              {tr("History")}
            </a>
          </nav>
        )}
        <LanguageButtons />
      </header>
      <main class="scrolls">
        <div class={wide ? "sheet wide" : "sheet"}>
          <h1>{title}</h1>
          {children}
        </div>
      </main>
      <footer>
        <Messages />
        {buttons && <div class="bar buttons">{buttons}</div>}
      </footer>
    </div>
  );
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title || "pnp";
  }, [title]);
}

export function LanguageButtons() {
  const others = languages.value.filter(({ id }) => id !== language.value);
  return (
    <>
      {others.map(({ id, name }) => (
        <button
          key={id}
          type="button"
          class="language"
          lang={id}
          onClick={() => act(() => loadWords(id))}
        >
          <Languages size={18} />
          {name}
        </button>
      ))}
    </>
  );
}

export function Messages({ children }: { children?: ComponentChildren }) {
  const refused = Object.entries(refusals.value).map(([why, what]) => [why, ...what].join("\n"));
  return (
    <div class="messages">
      <p id="said" role="status">
        {said.value}
      </p>
      {refused.length > 0 && (
        <div id="refusal" class="notice error dismissible" role="alert">
          <p>{refused.join("\n")}</p>
          <Button onClick={clearRefusals}>{tr("OK")}</Button>
        </div>
      )}
      {route.value.path[0] !== "history" && <LateTaps />}
      {children}
    </div>
  );
}

function LateTaps() {
  const [seen, setSeen] = useState(storage.text("late taps seen"));
  const { late } = news.value;
  if (!late || late === seen) return null;

  function putOff() {
    storage.setText("late taps seen", late);
    setSeen(late);
  }
  return (
    <div class="notice warning dismissible" role="alert">
      <a href="#/history">{tr("Taps have arrived for a game that was already saved.")}</a>
      <Button onClick={putOff}>{tr("Later")}</Button>
    </div>
  );
}
