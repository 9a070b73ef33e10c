import { type Price as Amount, formatGuidePrice } from "../content/values/price.ts";
import css from "./Price.css?raw";
import { stylesheet } from "./stylesheet.ts";

const useStyles = stylesheet(css);

/** A guide price at the end of its row. The words before the amount stand back. */
export function Price({ price }: { price?: Amount }) {
  useStyles();
  const [words, amount] = formatGuidePrice(price).split(/(\d.*)/);
  return (
    <p className="price">
      <small>{words}</small>
      {amount}
    </p>
  );
}
