"""The acceptable results: the rules run on enclosures, following every open decision that explains a trace."""
