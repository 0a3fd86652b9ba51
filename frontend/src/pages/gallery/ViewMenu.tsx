import { SlidersHorizontal } from "lucide-preact";
import { tr, trIn } from "../../core/messages";
import { choose } from "../../core/route";
import { Pick } from "../../ui/proofs/controls";
import { backs, inks, papers } from "../../ui/proofs/menus";
import { Popup } from "./Popup";
import * as view from "./view";

const setting = (name: string, value: string) => ({
  value,
  onChange: (next: string) => choose({ [name]: next }),
});

export function ViewMenu() {
  const { ink } = view.printing.value;
  const isAltered = view.lines.value !== "none" || view.vision.value !== "usual" || ink !== "color";
  return (
    <Popup name={tr("View")} icon={SlidersHorizontal} isMarked={isAltered}>
      <Pick
        label={tr("Size")}
        {...setting("size", view.size.value)}
        options={[
          { id: "small", name: tr("Small") },
          { id: "medium", name: tr("Medium") },
          { id: "large", name: tr("Large") },
        ]}
      />
      <Pick
        label={tr("Lines")}
        {...setting("lines", view.lines.value)}
        options={[
          { id: "none", name: tr("None") },
          { id: "cut", name: tr("Cut") },
          { id: "safe", name: tr("Cut and safe") },
        ]}
      />
      <Pick
        label={tr("Seen as")}
        {...setting("vision", view.vision.value)}
        options={[
          { id: "usual", name: tr("Full colour") },
          { id: "gray", name: tr("Grey") },
          { id: "protan", name: tr("Protan (red)") },
          { id: "deutan", name: tr("Deutan (green)") },
          { id: "tritan", name: tr("Tritan (blue)") },
        ]}
      />
      <hr />
      <PaperChoices />
    </Popup>
  );
}

export function PaperChoices() {
  const chosen = view.printing.value;
  return (
    <>
      <Pick label={tr("Paper")} {...setting("paper", chosen.paper)} options={papers()} />
      <Pick
        label={trIn("how they are printed", "Backs")}
        {...setting("backs", chosen.backs)}
        options={backs(chosen.paper)}
      />
      <Pick label={tr("Ink")} {...setting("ink", chosen.ink)} options={inks()} />
    </>
  );
}
