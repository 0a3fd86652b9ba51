import { tr } from "../../core/messages";
import { choose, param } from "../../core/route";
import { Button } from "../../ui/Button";
import { Drafts } from "./Drafts";
import { SavedGames } from "./SavedGames";
import { Simulation } from "./Simulation";
import "./learn.css";

const asked = param("learn");

export function LearnPage() {
  const views = [
    { id: "drafts", name: tr("Drafts"), View: Drafts },
    { id: "games", name: tr("Saved games"), View: SavedGames },
    { id: "bots", name: tr("Simulate"), View: Simulation },
  ] as const;
  const current = views.find((view) => view.id === asked.value) ?? views[0];
  return (
    <>
      <div class="toolbar">
        {views.map(({ id, name }) => (
          <Button
            key={id}
            kind="quiet"
            pressed={id === current.id}
            onClick={() => choose({ learn: id })}
          >
            {name}
          </Button>
        ))}
      </div>
      <div class="learn">
        <current.View />
      </div>
    </>
  );
}
