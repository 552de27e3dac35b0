carom_add_tests(test_support carom-cli)
