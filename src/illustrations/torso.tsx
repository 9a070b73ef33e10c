import { Mirrored } from "./Mirrored.tsx";
import { accent, hair, lips, pen, skin } from "./palette.ts";

/** Each half reaches just over the middle, so that no seam shows between the two. */
export function Back() {
  return (
    <g {...pen} strokeWidth={2}>
      <Mirrored>
        <path
          d="M201 40h-27c2 20 2 36-2 48-6 18-40 24-66 34-24 10-30 34-32 62-3 50-10 120-16 200h36c10-50 20-110 26-166"
          fill={skin}
        />
        <path d="M154 14c-14-4-8 30 8 32" fill={skin} />
        <path d="M116 200c6 40 26 76 26 110 0 24-14 46-20 74h79V40" fill={skin} stroke="none" />
        <path d="M116 190c2 46 26 86 26 120 0 24-14 46-20 74" />
        <path d="M172 156c4 26-4 46-26 54" opacity={0.25} />
      </Mirrored>
      <path d="M135 340q65 18 130 0l14 44H121Z" fill={accent} />
      <path d="M200 130v190" opacity={0.25} />
      <path d="M150 10c0 30 14 46 28 56q22 12 44 0c14-10 28-26 28-56" fill={hair} />
      <path d="M188 62q-14-20-14-46m26 44V16m12 46q14-20 14-46" stroke={lips} strokeWidth={1.2} opacity={0.45} />
    </g>
  );
}

export function Belly() {
  return (
    <g {...pen}>
      <path d="M124 20c0 40 16 66 14 100s-26 62-28 130h180c-2-68-26-96-28-130s14-60 14-100" fill={skin} />
      <path
        d="M120 0c-4 20 2 36 8 56q72 12 144 0c6-20 12-36 8-56M118 192q82 34 164 0 8 28 8 58H110q0-30 8-58"
        fill={accent}
      />
      <path
        d="M200 76v34M152 160q4 18 18 32M248 160q-4 18-18 32M126 46q74 12 148 0M116 203q84 34 168 0"
        opacity={0.25}
      />
      <path d="M197 142q3-4 6 0-1 9-3 9t-3-9" opacity={0.7} />
    </g>
  );
}
