// Offer a result as a link, a file or a QR code: through the share sheet, or else by hand.
import { toSvgPath } from "lean-qr/extras/svg";
import { Copy, Download, FileText, QrCode, Share2 } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { tr } from "../core/messages";
import { Button } from "../scorer/ui/parts";
import { canShare, copy, download, fileOf, pictureFile, qrCode, share } from "./sharing";

const QUIET_ZONE = 4;

interface Props {
  link: string;
  /** What its file is called, without an ending. */
  name: string;
  onShared?: () => void;
}

export function Ways({ link, name, onShared }: Props) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [isForbidden, setForbidden] = useState(false);
  const [showsCode, setShowsCode] = useState(false);
  const [said, say] = useState("");
  const about = tr(
    "This is the result of a playtest. The game's designer takes it in with pnp, under Learn, Saved games.",
  );
  const file = fileOf(name, about, link);
  const mayShare = (data: ShareData) => !isForbidden && canShare(data);

  async function offer(data: ShareData) {
    const outcome = await share(data);
    if (outcome === "shared") onShared?.();
    if (outcome !== "forbidden") return;
    setForbidden(true);
    say(tr("This page may not share. Copy the link, or save the file."));
  }
  async function copyLink() {
    const isCopied = field.current && (await copy(field.current));
    say(
      isCopied
        ? tr("The link is copied. Paste it into a message.")
        : tr("The link is selected below. Copy it from there."),
    );
  }
  function saveFile() {
    download(file);
    say(tr("Look for the file among your downloads. If it isn't there, copy the link."));
  }

  const sharesLink = mayShare({ url: link });
  return (
    <>
      <div class="ways">
        {sharesLink && (
          <Button kind="primary" onClick={() => offer({ url: link })}>
            <Share2 size={18} /> {tr("Share the link")}
          </Button>
        )}
        {mayShare({ files: [file] }) && (
          <Button onClick={() => offer({ files: [file] })}>
            <FileText size={18} /> {tr("Share as a file")}
          </Button>
        )}
        <Button kind={sharesLink ? undefined : "primary"} onClick={copyLink}>
          <Copy size={18} /> {tr("Copy the link")}
        </Button>
        <Button onClick={saveFile}>
          <Download size={18} /> {tr("Save as a file")}
        </Button>
        {!showsCode && (
          <Button onClick={() => setShowsCode(true)}>
            <QrCode size={18} /> {tr("Show a QR code")}
          </Button>
        )}
      </div>
      <p class="notice" role="status">
        {said}
      </p>
      {showsCode && <Code link={link} name={name} mayShare={mayShare} onShare={offer} />}
      <label>
        {tr("The link")}
        <textarea id="result-link" ref={field} rows={2} readOnly value={link} />
      </label>
    </>
  );
}

interface CodeProps extends Pick<Props, "link" | "name"> {
  mayShare: (data: ShareData) => boolean;
  onShare: (data: ShareData) => void;
}

function Code({ link, name, mayShare, onShare }: CodeProps) {
  const code = useMemo(() => qrCode(link), [link]);
  const picture = useMemo(() => code && pictureFile(name, code), [name, code]);
  const figure = useRef<HTMLElement>(null);
  useEffect(() => figure.current?.focus(), []);
  if (!code || !picture) {
    return (
      <p class="notice warning" role="alert">
        {tr("This result is too long for a QR code. Send the link or the file.")}
      </p>
    );
  }
  const data = { files: [picture] };
  const side = code.size + 2 * QUIET_ZONE;
  return (
    <figure class="result-code" ref={figure} tabIndex={-1}>
      <svg
        role="img"
        aria-label={tr("The result as a QR code")}
        viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      >
        <path d={toSvgPath(code)} />
      </svg>
      <figcaption class="soft">
        {tr("Let the designer scan this, or send them a screenshot.")}
      </figcaption>
      {mayShare(data) && <Button onClick={() => onShare(data)}>{tr("Share the picture")}</Button>}
    </figure>
  );
}
