export function heading() {
  console.log("| Figure | Measured | Target | Baseline | Verdict |");
  console.log("| --- | --- | --- | --- | --- |");
}

export function row(figure, measured, target, baseline, isMet) {
  const verdict = isMet === undefined ? "not judged" : isMet ? "met" : "missed";
  console.log(
    `| ${figure} | ${measured} | ${target} | ${baseline} | ${verdict} |`,
  );
}

export function quantile(values, share) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1];
}

export function ms(value) {
  return `${value.toFixed(value < 1 ? 3 : value < 10 ? 2 : 1)} ms`;
}

export const median = (values) => quantile(values, 0.5);
