import { Mirrored } from "./Mirrored.tsx";
import { accent, gold, hair, lips, page, sage, shade } from "./palette.ts";

/** Two chairs facing each other over a small table with two cups. */
export function Conversation() {
  return (
    <>
      <Mirrored width={240}>
        <path d="M32 186l-6 34m48-34l6 34M120 152v68H12" />
        <path d="M16 124c-2-14 16-16 20-2l10 44h30c14 0 14 20 0 20H38q-12 0-14-14Z" fill={lips} />
        <path d="M98 132h16c0 19-16 19-16 0m0 3c-8-2-7 8 1 7" fill={page} />
        <path d="M106 124c-6-8 6-10 0-18" opacity={0.25} />
      </Mirrored>
      <path d="M84 147h72q0 6-8 6H92q-8 0-8-6M120 40v16" fill={hair} />
      <path d="M98 78c0-30 44-30 44 0Z" fill={gold} />
    </>
  );
}

/** A bowl of greens and fruit with a glass of water. */
export function Food() {
  return (
    <>
      <path d="M54 160c-28-14-30-44-24-66 28 8 44 36 24 66M76 156c-24-28-18-66 2-88 22 26 22 62-2 88" fill={sage} />
      <path d="M54 160l-14-46m36 42l1-62" />
      <path d="M112 164c-14-24 6-34 10-50 4-20 24-16 24 2 0 16 18 28 6 48" fill={gold} />
      <path d="M92 128c-30-14-38 28-16 40h32c22-12 14-54-16-40" fill={lips} />
      <path d="M92 132q0-10 5-16m38-14q0-8 5-12M14 220h212" />
      <path d="M24 160h140c-2 28-20 46-46 54v6H70v-6c-26-8-44-26-46-54" fill={page} />
      <path d="M44 176h102" stroke={lips} strokeWidth={5} strokeDasharray="0 12.5" />
      <path d="M174 138h42l-5 82h-32Z" fill={page} />
      <path d="M180 164q8-4 15 0t15 0l-3 51h-24Z" fill={sage} stroke="none" opacity={0.3} />
    </>
  );
}

/** The moon over a pillow. */
export function Sleep() {
  return (
    <>
      <path d="M122 50a40 40 0 1 0 38 58c-32 6-54-28-38-58" fill={gold} />
      <path
        d="M156 62q1 9 9 10-8 1-9 10-1-9-9-10 8-1 9-10M184 98q1 6 6 7-5 1-6 7-1-6-6-7 5-1 6-7M58 98q1 6 6 7-5 1-6 7-1-6-6-7 5-1 6-7"
        fill={page}
      />
      <path
        d="M38 150q8-6 22-2c40-10 80-10 120 0q14-4 22 2 0 8-4 14 6 18 0 36 4 6 4 14-8 6-22 2c-40 6-80 6-120 0q-14 4-22-2 0-8 4-14-6-18 0-36-4-6-4-14"
        fill={page}
      />
      <path d="M58 211c60-2 116 0 138-36 2 18-2 30-14 36q-62 10-124 0" fill={shade} stroke="none" />
      <path d="M90 172q30 14 60 0M50 157l14 7m126-7l-14 7M50 206l12-6M24 221h192" opacity={0.25} />
    </>
  );
}

/** A town bicycle with a basket. */
export function Bicycle() {
  return (
    <>
      <path d="M58 144a38 38 0 1 0 .1 0M182 144a38 38 0 1 0 .1 0" fill={page} strokeWidth={3.5} />
      <path
        d="M58 144v76m-38-38h76m-65-27l54 54m0-54l-54 54M182 144v76m-38-38h76m-65-27l54 54m0-54l-54 54"
        opacity={0.25}
      />
      <path
        d="M88 112l24 74-54-4 36-50m18 54q34-14 53-54m17 50q-8-8-10-22l-14-56M106 168q34-10 56-48"
        stroke={accent}
        strokeWidth={3.5}
      />
      <path d="M158 108c-2-18-12-12-24-12M112 186l8 16m-6 0h12M14 221h212" />
      <path d="M74 104q14 2 30 3-8 8-24 7-8-2-6-10M112 179a7 7 0 1 0 .1 0" fill={hair} />
      <path d="M182 110q-14-12-10-28 14 10 10 28M188 110q0-22 18-28 0 20-18 28" fill={sage} />
      <path d="M162 108h40l-5 26h-28Z" fill={gold} />
    </>
  );
}
