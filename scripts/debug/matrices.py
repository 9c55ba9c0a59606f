"""Makes gdb print Eigen's small matrices row by row. Eigen itself stores them by columns."""
from typing import Iterator, Optional

import gdb


class MatrixPrinter:
    def __init__(self, value: gdb.Value, rows: int, columns: int, is_by_rows: bool) -> None:
        stored = value["m_storage"]["m_data"]["array"]
        self.rows = [[float(stored[row * columns + column if is_by_rows else column * rows + row])
                      for column in range(columns)] for row in range(rows)]

    def lines(self) -> Iterator[str]:
        for row in self.rows:
            yield " ".join(f"{entry + 0:10.4g}" for entry in row)

    def to_string(self) -> str:
        if len(self.rows[0]) == 1:
            return "(" + ", ".join(line.strip() for line in self.lines()) + ")"
        return "".join("\n" + line for line in self.lines())


def printer_for(value: gdb.Value) -> Optional[MatrixPrinter]:
    kind = value.type.strip_typedefs().unqualified()
    if not (kind.tag or "").startswith("Eigen::Matrix<"):
        return None
    rows, columns, options = (int(word) for word in str(kind.tag).split(",")[1:4])
    return MatrixPrinter(value, rows, columns, options & 1 == 1) if rows > 0 and columns > 0 else None


gdb.pretty_printers.append(printer_for)
