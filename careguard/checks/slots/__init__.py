"""An answer's slots, and the risk index over them."""
