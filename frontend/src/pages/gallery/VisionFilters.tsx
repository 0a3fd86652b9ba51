// Full dichromacy, by the matrices of Machado, Oliveira and Fernandes (2009). They need linear RGB,
// which SVG filters use.
const MATRICES = {
  protan: ".152 1.053 -.205 0 0  .115 .786 .099 0 0  -.004 -.048 1.052 0 0  0 0 0 1 0",
  deutan: ".367 .861 -.228 0 0  .280 .673 .047 0 0  -.012 .043 .969 0 0  0 0 0 1 0",
  tritan: "1.256 -.077 -.179 0 0  -.078 .931 .147 0 0  .005 .691 .304 0 0  0 0 0 1 0",
};

export function VisionFilters() {
  return (
    <svg class="unseen" aria-hidden="true">
      <filter id="gray">
        <feColorMatrix type="saturate" values="0" />
      </filter>
      {Object.entries(MATRICES).map(([id, values]) => (
        <filter key={id} id={id}>
          <feColorMatrix values={values} />
        </filter>
      ))}
    </svg>
  );
}
