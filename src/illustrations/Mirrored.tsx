import type { ReactNode } from "react";

/** Draws its children on both sides of the face. The repeat compresses to almost nothing, unlike new coordinates. */
export function Mirrored({ children }: { children: ReactNode }) {
  return (
    <>
      {children}
      <g transform="matrix(-1 0 0 1 400 0)">{children}</g>
    </>
  );
}
