import sys

from lanternkeeper.app.cli import main

sys.exit(main())
