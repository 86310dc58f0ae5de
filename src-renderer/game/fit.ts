interface Size {
  width: number;
  height: number;
}

/** The grid in which `count` items of a size come out largest inside a box, and their scale in it. */
export function fitGrid(
  count: number,
  item: Size,
  box: Size,
): { columns: number; rows: number; scale: number } {
  const grids = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const columns = index + 1;
    const rows = Math.max(1, Math.ceil(count / columns));
    const scale = Math.min(box.width / columns / item.width, box.height / rows / item.height);
    return { columns, rows, scale };
  });
  return grids.reduce((best, grid) => (grid.scale >= best.scale ? grid : best));
}
