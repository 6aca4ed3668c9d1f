"""The show: Wheel of Fortune with a wheel, money and turns, for several seats at one board."""
