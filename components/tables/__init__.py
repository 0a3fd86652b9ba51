"""Read CSV, TSV, XLSX and ODS tables, and work out what their headings mean."""
