// The statistics below the history. playtest/report/plain_data.py gives every word and position.
import { useCall } from "../ui/useCall";

/** Its ends are percentages of the chart's width. */
type Span = [string, string];

interface Row {
  cells: string[];
  point: { at: string; span: Span; box: Span | null; standsOut: boolean } | null;
  remark: string;
}

interface Chart {
  title: string;
  columns: string[];
  ticks: { at: string; label: string }[];
  reference: string | null;
  rows: Row[];
}

interface Section {
  title: string;
  notes: string[];
  charts: Chart[];
}

const HEIGHT = 34;
const MIDDLE = HEIGHT / 2;

export function Charts({ stamp }: { stamp: string }) {
  const sections = useCall<{ sections: Section[] }>("charts", {}, stamp).answer?.sections;
  if (!sections?.length) return null;
  return (
    <div class="charts" id="charts">
      {sections.map(({ title, notes, charts }) => (
        <section key={title}>
          <h2>{title}</h2>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
          {charts.map((chart) => (
            <ChartTable key={chart.title} chart={chart} />
          ))}
        </section>
      ))}
    </div>
  );
}

function ChartTable({ chart }: { chart: Chart }) {
  return (
    <>
      <h3>{chart.title}</h3>
      <figure>
        <table>
          <thead>
            <tr>
              {chart.columns.map((name) =>
                name ? (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ) : (
                  <td key={name} />
                ),
              )}
              <td class="chart">
                <svg class="axis" width="100%" height="18" aria-hidden="true">
                  {chart.ticks.map(({ at, label }) => (
                    <text key={at} x={at} y="13" text-anchor="middle">
                      {label}
                    </text>
                  ))}
                </svg>
              </td>
              <td />
            </tr>
          </thead>
          <tbody>
            {chart.rows.map((row, index) => (
              <ChartRow key={index} row={row} chart={chart} />
            ))}
          </tbody>
        </table>
      </figure>
    </>
  );
}

function ChartRow({ row, chart }: { row: Row; chart: Chart }) {
  const [name, ...figures] = row.cells;
  const { point } = row;
  return (
    <tr>
      <th scope="row">{name}</th>
      {figures.map((figure, index) => (
        <td key={index}>{figure}</td>
      ))}
      <td class="chart">
        <svg class={point?.standsOut ? "stands-out" : ""} width="100%" height={HEIGHT} role="img">
          <title>{`${name}: ${figures.join(", ")}`}</title>
          {chart.ticks.map(({ at }) => upright("grid", at, MIDDLE))}
          {chart.reference && upright("reference", chart.reference, MIDDLE)}
          {point && level("whisker", point.span)}
          {point?.span.map((end) => upright("whisker", end, 5))}
          {point?.box && level("box", point.box)}
          {point && <circle cx={point.at} cy={MIDDLE} r="5" />}
        </svg>
      </td>
      <td class="remark">{row.remark}</td>
    </tr>
  );
}

function upright(kind: string, at: string, reach: number) {
  return <line class={kind} x1={at} x2={at} y1={MIDDLE - reach} y2={MIDDLE + reach} />;
}

function level(kind: string, [from, to]: Span) {
  return <line class={kind} x1={from} x2={to} y1={MIDDLE} y2={MIDDLE} />;
}
