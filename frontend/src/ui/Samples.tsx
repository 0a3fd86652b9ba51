import "./samples.css";

/** A card as some choice would make it. Python draws it, and sends it as a PNG. */
export interface Sample {
  title: string;
  count: number;
  picture: string;
}

export function Samples({ samples, counted }: { samples: Sample[]; counted?: boolean }) {
  return (
    <span class="samples">
      {samples.map(({ count, picture }, index) => (
        <span key={index} class={counted && count > 1 ? "sample stacked" : "sample"}>
          <img src={picture} alt="" draggable={false} />
          {counted && <span class="sample-count" aria-hidden="true">{`×${count}`}</span>}
        </span>
      ))}
    </span>
  );
}
