import { encode } from "uqr";

/** Each row of the code is one line, drawn where its modules are dark. White paper gives the quiet zone. */
export function QrCode({ url }: { url: string }) {
  const { size, data } = encode(url, { ecc: "M", border: 0 });
  const rows = data.map((row, y) => {
    const runs = [
      ...row
        .map(Number)
        .join("")
        .matchAll(/(0*)(1+)/g),
    ];
    return `M0 ${y}.5${runs.map(([, light = "", dark = ""]) => `m${light.length} 0h${dark.length}`).join("")}`;
  });
  return (
    <>
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR-code naar deze pagina">
        <path d={rows.join("")} stroke="#000" shapeRendering="crispEdges" />
      </svg>
      <small className="treatment-page__scan">Lees dit online</small>
    </>
  );
}
