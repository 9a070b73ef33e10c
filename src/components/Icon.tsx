const paths = {
  aid: "M9 4h6v5h5v6h-5v5H9v-5H4V9h5z",
  arrow: "M4 12h15m-6-6 6 6-6 6",
  close: "m6 6 12 12M18 6 6 18",
  expand: "M14 4h6v6m0-6-6 6M10 20H4v-6m0 6 6-6",
  menu: "M3 8h18M3 16h18",
  outward: "M7 17 17 7M8 7h9v9",
  phone: "M5 4h4l2 5-3 2q2 3 5 5l2-3 5 2v4l-2 2C10 20 4 14 3 6z",
  pin: "M12 21c-4-4-7-7-7-11a7 7 0 0 1 14 0c0 4-3 7-7 11zm0-13.5a2.5 2.5 0 1 0 .01 0",
  plus: "M5 12h14m-7-7v14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
};

export function Icon({ name }: { name: keyof typeof paths }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
