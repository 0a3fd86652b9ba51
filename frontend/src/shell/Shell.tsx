import { Fragment } from "preact";
import { useEffect } from "preact/hooks";
import { game, unopened } from "../core/game";
import { tr } from "../core/messages";
import { gameKey, link, pageName } from "../core/route";
import type { Named } from "../core/types";
import { isViewer } from "../core/viewer";
import { Arrival } from "../pages/start/Arrival";
import { Farewell, hasQuit } from "../pages/start/QuitButton";
import { StartPage } from "../pages/start/StartPage";
import { Banner } from "./Banner";
import { ConflictDialog } from "./ConflictDialog";
import { FileEditor } from "./FileEditor";
import { Notices } from "./Notices";
import { PageGuard } from "./PageGuard";
import { pages } from "./pages";
import { TopBar } from "./TopBar";
import "./shell.css";
import "./mending.css";

export function Shell({ languages }: { languages: Named[] }) {
  const title = game.value?.title;
  useEffect(() => {
    document.title = title ? `${title} · pnp` : "pnp";
  }, [title]);
  if (hasQuit.value) return <Farewell />;
  return (
    <div class="shell">
      <TopBar languages={languages} />
      <Banner />
      {gameKey.value || isViewer ? (
        <OpenGame />
      ) : (
        <main class="page">
          <StartPage />
        </main>
      )}
      <FileEditor />
      <ConflictDialog />
      <Notices />
    </div>
  );
}

function OpenGame() {
  const all = isViewer ? pages().slice(0, 1) : pages();
  const Before = isViewer ? Fragment : Arrival;
  const current = all.find((page) => page.id === pageName.value) ?? all[0];
  return (
    <>
      <nav class="rail" hidden={isViewer} aria-label={tr("Pages")}>
        {all.map(({ id, name, icon: Icon }) => (
          <a key={id} href={link(id)} aria-current={id === current?.id ? "page" : undefined}>
            <Icon size={20} aria-hidden="true" />
            {name}
          </a>
        ))}
      </nav>
      <main class="page">
        {game.value && current ? (
          <PageGuard key={current.id}>
            <Before>
              <current.Page />
            </Before>
          </PageGuard>
        ) : (
          <p class="empty">
            {unopened.value ?? tr("Opening…")}{" "}
            {unopened.value && !isViewer && <a href="#/">{tr("Start page")}</a>}
          </p>
        )}
      </main>
    </>
  );
}
