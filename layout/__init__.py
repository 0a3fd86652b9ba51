"""Card faces, text fitting, sheets and rulebook pages, as plain frozen data in millimetres."""
