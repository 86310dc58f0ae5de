/** The number of columns in which `count` tiles, each `aspect` times as wide as high, come out largest. */
export function fitTiles(
  count: number,
  box: { width: number; height: number },
  aspect: number,
): { columns: number; rows: number } {
  const grids = Array.from({ length: count }, (_, index) => ({
    columns: index + 1,
    rows: Math.ceil(count / (index + 1)),
  }));
  const size = ({ columns, rows }: (typeof grids)[number]): number =>
    Math.min(box.width / columns / aspect, box.height / rows);
  return grids.reduce((best, grid) => (size(grid) >= size(best) ? grid : best));
}
