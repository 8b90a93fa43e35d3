# CPack makes folders with the builder's umask, and a strict one would shut the service out of /etc/blockshift.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
