import { BookOpen, Calculator } from "lucide-preact";
import { tr } from "../../core/messages";
import { choose, gameKey, param } from "../../core/route";
import { Button } from "../../ui/Button";
import { NeedsFolder } from "../../ui/NeedsFolder";
import { RulebookView } from "./rulebook/RulebookView";
import { ScoringView } from "./scoring/ScoringView";
import "./rules.css";

const part = param("rules");

export function RulesPage() {
  const isBook = part.value === "book";
  return (
    <div class="rules-page" key={gameKey.value}>
      <h1 class="unseen">{tr("Rules")}</h1>
      <div class="toolbar">
        <Button
          kind="quiet"
          icon={Calculator}
          pressed={!isBook}
          onClick={() => choose({ rules: null })}
        >
          {tr("Scoring")}
        </Button>
        <Button
          kind="quiet"
          icon={BookOpen}
          pressed={isBook}
          onClick={() => choose({ rules: "book" })}
        >
          {tr("Rulebook")}
        </Button>
      </div>
      <NeedsFolder reason={tr("Scoring and a rulebook need a game of their own.")}>
        {isBook ? <RulebookView /> : <ScoringView />}
      </NeedsFolder>
    </div>
  );
}
