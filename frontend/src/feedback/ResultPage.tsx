// What a result's link opens. It shows nothing of the result, which only the designer's pnp checks.
import { tr } from "../core/messages";
import { Frame } from "../scorer/ui/Frame";
import { linkTo } from "./sharing";
import { Ways } from "./Ways";

export function ResultPage({ code }: { code: string }) {
  return (
    <Frame title={tr("A playtest's result")} back="#/">
      <p>{tr("This link holds the result of a game. Nothing has been uploaded.")}</p>
      <section class="panel">
        <h2>{tr("Are you the designer?")}</h2>
        <p>
          {tr(
            "Get the link or the file to your computer. Open your game in pnp, and give it to Learn, Saved games.",
          )}
        </p>
        <p class="soft">
          {tr("Or in a terminal:")} <code>pnp records import "LINK"</code>
        </p>
        <h2>{tr("Did you play?")}</h2>
        <p>{tr("Pass the link or the file on to the designer.")}</p>
      </section>
      <section class="panel">
        <Ways link={linkTo(code)} name={`pnp-result-${code.replace(/\W/g, "").slice(-6)}`} />
      </section>
    </Frame>
  );
}
