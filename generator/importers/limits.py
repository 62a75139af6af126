"""The limits on what a catalog file may hold. The docs list the same figures."""

MAX_FILE_BYTES = 32 * 2**30
MAX_WORKBOOK_BYTES = 2**30  # unpacked; its shared strings are held in memory
MAX_PACKING_RATIO = 200
MAX_FIELD_CHARS = 2_000_000
MAX_RECORD_CHARS = 32_000_000  # a line of a CSV, or a product in JSON or XML
MAX_COLUMNS = 2000
MAX_JSON_DEPTH = 32
MAX_HTML_TAGS = 10_000  # parsing time grows with the square of the nesting
MAX_TITLE_ROWS = 50
MAX_HEAD_ROWS = 5000  # those whose values help to tell what a column means
MAX_HEAD_CHARS = 8_000_000
MAX_NAME_CHARS = 255
MAX_TAGS = 250
MAX_LOOKS = 24
MAX_PRODUCT_PICTURES = 4
