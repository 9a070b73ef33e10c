import type { ReactNode } from "react";

/** Draws its children left and right. The repeat compresses to almost nothing, unlike new coordinates. */
export function Mirrored({ width = 400, children }: { width?: number; children: ReactNode }) {
  return (
    <>
      {children}
      <g transform={`matrix(-1 0 0 1 ${width} 0)`}>{children}</g>
    </>
  );
}
