from src.engine import place_stone
