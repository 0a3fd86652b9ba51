import type { LucideIcon } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { chosenFiles, type Picked } from "./files";

interface Props {
  icon: LucideIcon;
  kind?: "primary";
  /** The endings to offer. Without them, it chooses a whole folder. */
  kinds?: string[];
  onFiles: (picked: Picked[]) => void;
  children: string;
}

export function FileButton({ kinds, onFiles, children, ...look }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function onChange() {
    const picked = input.current ? chosenFiles(input.current) : [];
    if (picked.length) onFiles(picked);
  }
  const choosing = kinds ? { accept: kinds.join(), multiple: true } : { webkitdirectory: true };
  return (
    <>
      <Button {...look} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" hidden onChange={onChange} {...choosing} />
    </>
  );
}
