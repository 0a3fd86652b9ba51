import { Plus } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { address, request } from "../../core/api";
import { tr } from "../../core/messages";
import type { Named } from "../../core/types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { fromScratch } from "./making";

/** A blank game, and the games that come with pnp. Each is copied under a name of the user's. */
export function Examples() {
  const [examples, setExamples] = useState<Named[]>([]);
  const [chosen, setChosen] = useState<Partial<Named> | null>(null);
  useEffect(() => {
    request<Named[]>(address("/start/examples")).then(setExamples, () => {});
  }, []);
  const lang = document.documentElement.lang;
  return (
    <>
      <ul class="shelf">
        <li>
          <button type="button" class="pictured" onClick={() => setChosen({})}>
            <span class="cover">
              <Plus size={32} aria-hidden="true" />
            </span>
            <strong>{tr("Blank game")}</strong>
          </button>
        </li>
        {examples.map((example) => (
          <li key={example.id}>
            <button type="button" class="pictured" onClick={() => setChosen(example)}>
              <span class="cover">
                <img src={address(`/start/examples/${example.id}.png`, { lang })} alt="" />
              </span>
              <strong>{example.name}</strong>
            </button>
          </li>
        ))}
      </ul>
      {chosen && <NameDialog example={chosen} onClose={() => setChosen(null)} />}
    </>
  );
}

function NameDialog({ example, onClose }: { example: Partial<Named>; onClose: () => void }) {
  const usual = example.name ?? tr("My game");
  const [name, setName] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    onClose();
    void fromScratch(name.trim() || usual, example.id);
  }
  const title = example.name ? tr("Copy {name}", { name: example.name }) : tr("Blank game");
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span>{tr("Name of your game")}</span>
          <input
            autofocus
            maxLength={60}
            placeholder={usual}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <Button kind="primary" type="submit">
          {tr("Make the game")}
        </Button>
      </form>
    </Dialog>
  );
}
