"""Reading a pasted table's cells as charts. `text.py`, beside this folder, is the way in.

No pattern here may try a long run of characters twice, so that reading takes linear time.
"""
