// Take in what testers have sent: links that are pasted, and files or pictures of QR codes.
import { FileUp } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { tr } from "../../core/messages";
import { Button } from "../../ui/Button";
import { useDrop } from "../start/useDrop";
import { post } from "./post";

interface Taken {
  said: string[];
  problems: { severity: "error" | "warning"; text: string }[];
}

export function Results() {
  const chooser = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [taken, setTaken] = useState<Taken | null>(null);
  const [waiting, setWaiting] = useState(0);
  const isOver = useDrop((picked) => void takeFiles(picked.map(({ file }) => file)));

  async function take(form: FormData): Promise<Taken | null> {
    setWaiting((count) => count + 1);
    const answer = await post<Taken>("/results", form);
    setTaken(answer);
    setWaiting((count) => count - 1);
    return answer;
  }
  async function takeFiles(files: Iterable<File>) {
    const form = new FormData();
    for (const file of files) form.append("file", file);
    if (form.has("file")) await take(form);
  }
  async function takeText() {
    const form = new FormData();
    form.append("text", new Blob([text]), "text");
    const answer = await take(form);
    const isAllIn = answer?.problems.every(({ severity }) => severity !== "error");
    if (isAllIn) setText((now) => (now === text ? "" : now));
  }
  function takePastedPicture(event: ClipboardEvent) {
    const pasted = event.clipboardData;
    if (!pasted?.files.length || pasted.getData("text/plain").includes("PNP")) return;
    event.preventDefault();
    void takeFiles(pasted.files);
  }

  return (
    <section class={isOver ? "stack learn-results over" : "stack learn-results"}>
      <h2>{tr("Testers' results")}</h2>
      <label class="field">
        <span>{tr("Paste links or whole messages, or drop files and pictures of QR codes.")}</span>
        <textarea
          rows={2}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onPaste={takePastedPicture}
        />
      </label>
      <div class="row">
        <Button disabled={!text.trim() || waiting > 0} onClick={takeText}>
          {tr("Import")}
        </Button>
        <Button icon={FileUp} onClick={() => chooser.current?.click()}>
          {tr("Choose files…")}
        </Button>
      </div>
      <input
        hidden
        multiple
        ref={chooser}
        type="file"
        onChange={({ currentTarget }) => {
          void takeFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = ""; // or the same file could not be chosen twice
        }}
      />
      <div role="status">
        {waiting > 0 ? <p>{tr("Importing…")}</p> : taken && <Outcome taken={taken} />}
      </div>
    </section>
  );
}

function Outcome({ taken }: { taken: Taken }) {
  return (
    <>
      {taken.said.map((line, at) => (
        <p key={at}>{line}</p>
      ))}
      {taken.problems.map(({ severity, text }, at) => (
        <p key={at} class={`learn-${severity}`}>
          {text}
        </p>
      ))}
    </>
  );
}
